package dev.swell.live.kube;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.swell.io.yaml.Node;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.GenericKubernetesResourceList;
import io.fabric8.kubernetes.api.model.ListMeta;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.api.model.WatchEvent;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * Reads an informer's lists and events straight into pruned trees. fabric8 would bind each whole object twice, and turn
 * a Helm value such as {@code 1.30} into a double.
 */
final class TreeSerialization extends KubernetesSerialization {
    private static final String TREE = "tree";

    TreeSerialization() {
        super(new ObjectMapper(), false);
    }

    static Node tree(GenericKubernetesResource resource) {
        return (Node) resource.getAdditionalProperties().getOrDefault(TREE, Node.ABSENT);
    }

    /** An object of which the informer knows only the name. */
    static GenericKubernetesResource named(String namespace, String name) {
        ObjectMeta metadata = new ObjectMeta();
        metadata.setNamespace(namespace);
        metadata.setName(name);
        GenericKubernetesResource resource = new GenericKubernetesResource();
        resource.setMetadata(metadata);
        return resource;
    }

    @Override
    @SuppressWarnings("unchecked") // The type was compared.
    public <T> T unmarshal(InputStream in, TypeReference<T> type) {
        if (!type.getType().equals(GenericKubernetesResourceList.class)) {
            return super.unmarshal(in, type);
        }
        try {
            Node page = PruningJsonReader.read(in.readAllBytes());
            ListMeta metadata = new ListMeta();
            metadata.setResourceVersion(page.at("metadata", "resourceVersion").text());
            metadata.setContinue(page.at("metadata", "continue").text());
            GenericKubernetesResourceList list = new GenericKubernetesResourceList();
            list.setMetadata(metadata);
            page.get("items").items().forEach(item -> list.getItems().add(wrapped(item)));
            return (T) list;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public <T> T unmarshal(String text, Class<T> type) {
        if (!type.equals(WatchEvent.class)) {
            return super.unmarshal(text, type);
        }
        try {
            Node event = PruningJsonReader.read(text.getBytes(StandardCharsets.UTF_8));
            String action = event.get("type").text();
            Node object = event.get("object");
            return type.cast(new WatchEvent(action.equals("ERROR") ? status(object) : wrapped(object), action));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GenericKubernetesResource wrapped(Node object) {
        Node metadata = object.get("metadata");
        GenericKubernetesResource resource =
                named(metadata.get("namespace").text(), metadata.get("name").text());
        resource.getMetadata()
                .setResourceVersion(metadata.get("resourceVersion").text());
        resource.setAdditionalProperty(TREE, object);
        return resource;
    }

    private static Status status(Node object) {
        Status status = new Status();
        status.setCode(Integer.valueOf(object.get("code").textOr("500")));
        status.setMessage(object.get("message").text());
        return status;
    }
}
