package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Component;
import dev.swell.catalog.ProvidedApi;
import dev.swell.catalog.Requirement;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.ApiAvailability;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** An API in use is not served. */
final class MissingApiRule implements Rule.OfEntry {

    @Override
    public List<Finding> check(JudgedEntry judged) {
        Inventory inventory = judged.inventory();
        InventoryEntry entry = judged.entry();
        if (entry.origin() == InventoryEntry.Origin.EXTERNAL) {
            return List.of();
        }

        Set<String> explained = new HashSet<>();
        for (Need need : judged.needs()) {
            if (!need.met() && need.hard()) {
                String name = need.kind() == Need.Kind.APPLICATION
                        ? need.subject()
                        : MissingDependencyRule.component(inventory, entry, need);
                explained.add(name.replaceFirst("^" + Pattern.quote(entry.cluster() + "-"), ""));
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (Need need : judged.needs()) {
            Api api = need.api();
            if (api == null || need.met() || need.force() == Requirement.Force.OPTIONAL) {
                continue;
            }
            ApiAvailability supply = ApiAvailability.of(inventory, entry, api);
            boolean reportedAsDependency =
                    !MissingDependencyRule.component(inventory, entry, need).isEmpty()
                            || (supply.state() == ApiAvailability.State.NO_PROVIDER
                                    && supply.candidates().stream().anyMatch(c -> explained.contains(c.name())));
            if (!reportedAsDependency) {
                Finding finding = finding(inventory, entry, need, api, supply).at(need.position());
                findings.add(supply.culprit() == null ? finding : finding.waivedBy(supply.culprit()));
            }
        }
        return findings;
    }

    private static Finding finding(
            Inventory inventory, InventoryEntry entry, Need need, Api api, ApiAvailability supply) {
        ProvidedApi provision = supply.provision();
        InventoryEntry culprit = supply.culprit();
        String provider = supply.candidates().isEmpty()
                ? api.toString()
                : supply.candidates().get(0).name()
                        + (supply.state() == ApiAvailability.State.WRONG_VERSION ? api.apiVersion() : "");
        String uses = " uses " + api + ", which ";
        Function<String, Finding> saying =
                state -> Finding.of(RuleId.MISSING_API, entry, api.apiVersion(), entry.label() + uses + state)
                        .withCommonFault(provider + state);
        String advice = need.requirement() == null ? "" : need.requirement().fix();
        if (provision == null) {
            Finding unknown = saying.apply("nothing that Swell knows of serves")
                    .errorIf(need.force() == Requirement.Force.ERROR)
                    .because(need.why(), need.source())
                    .fix(
                            advice.isEmpty()
                                    ? "make sure that what serves it syncs earlier; a catalog file can say what that is"
                                    : advice);
            return unknown.reworded(
                    entry.label() + " uses " + api + ", but no known component provides it",
                    advice.isEmpty()
                            ? "install its CRD in an earlier wave, and name its provider in a catalog file"
                            : advice);
        } else if (supply.state() == ApiAvailability.State.REMOVED) {
            return saying.apply("Kubernetes " + inventory.kubernetes(entry) + " does not serve")
                    .ofKind(FindingId.Kind.REMOVED_API)
                    .errorIf(need.hard())
                    .because(joined("it is served only on " + provision.versions(), need.why()), provision.source())
                    .fix(
                            !advice.isEmpty()
                                    ? advice
                                    : provision.use().isEmpty() ? "stop using it" : "use " + provision.use());
        } else if (culprit == null) {
            boolean certain = need.certainlyAbsent(inventory, entry);
            boolean complete = certain || entry.destinationFullyKnown();
            Finding absent = saying.apply(complete ? "nothing installed serves" : "nothing that can be seen serves")
                    .errorIf(certain)
                    .because(need.why(), need.requirement() == null ? provision.source() : need.source())
                    .fix(need.advice(
                            entry,
                            supply.candidates().stream().map(Component::name).toList()));
            return complete
                    ? absent
                    : absent.reworded(
                            entry.label() + " uses " + api + ", but no provider of it was found", absent.fix());
        }
        InstalledComponent install = Objects.requireNonNull(
                culprit.install(supply.candidates().get(0).name()));
        String who = install.describe(culprit);
        saying = saying.andThen(
                finding -> finding.naming(culprit).at(culprit.inSpec() ? install.position() : Position.NONE));
        if (supply.state() == ApiAvailability.State.INACTIVE) {
            return saying.apply(who + " does not act on")
                    .errorIf(need.hard())
                    .because(provision.inactiveReason(), provision.source())
                    .fix("this is so while " + provision.inactive() + ": change that, or drop " + entry.label());
        } else if (supply.state() == ApiAvailability.State.SWITCHED_OFF) {
            return saying.apply(who + " does not install with these values")
                    .errorIf(need.certainlyAbsent(inventory, entry))
                    .because("it does so only while " + provision.when(), provision.source())
                    .fix(
                            advice.isEmpty()
                                    ? "switch its CRDs on, or install them from a component of their own"
                                    : advice);
        }
        return saying.apply(who + " does not serve")
                .errorIf(need.hard())
                .because(
                        joined(provision.covers(api) ? "it is served by " + provision.versions() : "", need.why()),
                        advice.isEmpty() ? provision.source() : need.source())
                .fix(advice.isEmpty() ? otherVersion(install, culprit, api, provision) : advice);
    }

    private static String otherVersion(
            InstalledComponent install, InventoryEntry culprit, Api api, ProvidedApi provision) {
        List<String> ways = new ArrayList<>();
        install.facts().provides().stream()
                .filter(p -> p.api().group().equals(api.group())
                        && p.kinds().contains(api.kind())
                        && p.servedAt(install.version()))
                .findFirst()
                .ifPresent(p -> ways.add("use " + p.api()));
        if (provision.covers(api)) {
            ways.add("set " + culprit.label() + " to a version in " + provision.versions());
        }
        return ways.isEmpty() ? "stop using it" : String.join(", or ", ways);
    }

    private static String joined(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + "; " + second;
    }
}
