package dev.swell.io.yaml;

import dev.swell.io.input.Position;

/** See {@link Node#ABSENT}. */
enum Absent implements Node {
    INSTANCE;

    @Override
    public Position position() {
        return Position.NONE;
    }

    @Override
    public boolean isSet() {
        return false;
    }

    @Override
    public boolean truthy() {
        return false;
    }

    @Override
    public String describe() {
        return "nothing";
    }
}
