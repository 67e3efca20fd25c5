package dev.swell.catalog.template;

import java.util.List;
import java.util.stream.Stream;

/** See {@link Condition#ALWAYS}, the only place that makes one. */
record Always() implements Condition {
    @Override
    public Truth test(Variables scope) {
        return Truth.YES;
    }

    @Override
    public Stream<List<String>> paths() {
        return Stream.empty();
    }

    @Override
    public boolean readsValues() {
        return false;
    }

    @Override
    public String toString() {
        return "";
    }
}
