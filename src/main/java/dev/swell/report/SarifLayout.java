package dev.swell.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** A line for each field of the run and for each result, so that a log is small and can still be searched by line. */
final class SarifLayout extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;
    private static final int RUN = 3;
    private static final int RESULTS = 4;

    private static void breakAt(int depth, JsonGenerator json) throws IOException {
        if (json.getOutputContext().getNestingDepth() == depth) {
            json.writeRaw('\n');
        }
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        breakAt(RUN, json);
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        super.writeObjectEntrySeparator(json);
        breakAt(RUN, json);
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        breakAt(RESULTS, json);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        super.writeArrayValueSeparator(json);
        breakAt(RESULTS, json);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int values) throws IOException {
        breakAt(RESULTS, json);
        super.writeEndArray(json, values);
    }
}
