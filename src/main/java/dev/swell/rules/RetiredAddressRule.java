package dev.swell.rules;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmValues;
import dev.swell.argocd.RepoUrl;
import dev.swell.catalog.Facts;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Warns of an image or a chart that is taken from a registry or a repository which its publisher has left. */
final class RetiredAddressRule implements Rule.OfInventory {
    private static final String DOCKER_HUB = "docker.io/";
    private static final String[] CONTAINERS = {"initContainers", "containers"};

    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Facts.RetiredAddress> retired = judged.inventory().catalog().retiredAddresses();
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : judged.entries()) {
            Map<String, Position> images = new LinkedHashMap<>();
            for (ApplicationSource source : entry.manifests().application().sources()) {
                for (Facts.RetiredAddress address :
                        source.chart().isSet() ? retired : List.<Facts.RetiredAddress>of()) {
                    if (hasLeft(address, source)) {
                        findings.add(finding(entry, address, "takes its chart from " + address.repository())
                                .fix("set repoURL to " + address.use())
                                .at(Fault.editable(source.repoUrl().position(), entry)));
                    }
                }
                HelmValues helm = HelmValues.of(source.helm(), file -> null);
                Mapping values = helm.values();
                if (!values.at("global", "imageRegistry").truthy()) {
                    inValues(values, images);
                    images.replaceAll((image, at) -> helm.inFile(at));
                }
            }
            judged.objects().of(entry).forEach(object -> inPods(object.node(), images));
            for (Facts.RetiredAddress address : images.isEmpty() ? List.<Facts.RetiredAddress>of() : retired) {
                images.keySet().stream()
                        .filter(address::covers)
                        .filter(image -> !(image.startsWith(DOCKER_HUB) && image.matches("[^:@]*(:latest(@.*)?)?")))
                        .findFirst()
                        .ifPresent(image -> findings.add(finding(entry, address, "pulls " + image)
                                .fix("use " + address.use()
                                        + image.substring(address.image().length()))
                                .at(Fault.editable(images.getOrDefault(image, Position.NONE), entry))));
            }
        }
        return findings;
    }

    private static Finding finding(InventoryEntry entry, Facts.RetiredAddress address, String what) {
        return Finding.of(
                        RuleId.RETIRED_ADDRESS,
                        entry,
                        address.image() + address.repository(),
                        entry.label() + " " + what)
                .withCommonFault(address.reason() + " " + what)
                .because(address.reason(), address.source());
    }

    private static boolean hasLeft(Facts.RetiredAddress address, ApplicationSource source) {
        return !address.repository().isEmpty()
                && (address.charts().isEmpty()
                        || address.charts().contains(source.chart().text()))
                && RepoUrl.key(address.repository())
                        .equals(RepoUrl.key(source.repoUrl().text()));
    }

    private static void inPods(Node object, Map<String, Position> images) {
        Node spec = object.get("spec");
        inPod(spec, images);
        inPod(spec.at("template", "spec"), images);
        inPod(spec.at("jobTemplate", "spec", "template", "spec"), images);
    }

    private static void inPod(Node pod, Map<String, Position> images) {
        for (String list : CONTAINERS) {
            List<Node> containers = pod.get(list).items();
            for (int i = 0; i < containers.size(); i++) {
                add(containers.get(i).get("image"), "", "", images);
            }
        }
    }

    /** Charts write an image as one text, or as a registry, a repository and a tag. */
    private static void inValues(Node values, Map<String, Position> images) {
        if (values instanceof Sequence list) {
            list.items().forEach(item -> inValues(item, images));
        } else if (values instanceof Mapping fields) {
            if (fields.get("image").isSet() || fields.get("repository").isSet()) {
                String registry = fields.get("registry").text();
                add(fields.get("image"), registry, "", images);
                add(fields.get("repository"), registry, fields.get("tag").text(), images);
            }
            for (int i = 0; i < fields.size(); i++) {
                inValues(fields.value(i), images);
            }
        }
    }

    private static void add(Node name, String registry, String tag, Map<String, Position> images) {
        if (name instanceof Scalar && name.truthy()) {
            String image = (registry.isEmpty() ? "" : registry + "/") + name.text() + (tag.isEmpty() ? "" : ":" + tag);
            String host = image.substring(0, Math.max(0, image.indexOf('/')));
            images.putIfAbsent(host.contains(".") || host.contains(":") ? image : DOCKER_HUB + image, name.position());
        }
    }
}
