package dev.swell.change.diff;

import java.util.List;

/** What a commit does to one rendered object. The fields of one that is added or removed are not listed. */
public record ObjectDiff(
        String kind, String namespace, String name, ComponentDiff.ComponentAction action, List<FieldDiff> fields) {
    public boolean onlyVersionLabels() {
        return !fields.isEmpty() && fields.stream().allMatch(FieldDiff::versionLabel);
    }

    @Override
    public String toString() {
        return kind + " " + (namespace.isEmpty() ? "" : namespace + "/") + name;
    }
}
