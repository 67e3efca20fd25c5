package dev.swell.argo;

import dev.swell.catalog.Catalog;
import dev.swell.manifests.Documents;
import dev.swell.rules.Entry;
import dev.swell.rules.Place;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Limits;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads hand-written Applications as Argo CD would. {@code read(path).entries()} is all that most callers need. */
public record RepositoryReader(Catalog catalog) {
    /** The Applications in a folder or a file, with what they apply. Their parents are looked for in all the checkout. */
    public Repository read(Path path) {
        Path top = top(Files.isDirectory(path) ? path : path.resolveSibling(""));
        return read(path, new Checkout(top));
    }

    /** The same, in a copy of one revision of the checkout around {@code original}. */
    public Repository readCopy(Path path, Path copy, Path original) {
        return read(
                path, new Checkout(copy, top(Files.isDirectory(original) ? original : original.resolveSibling(""))));
    }

    private Repository read(Path path, Checkout whole) {
        if (!Files.exists(path)) {
            throw new BadInput(Position.of(path.toString()), "cannot be read: no such file or folder");
        }
        Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
        Checkout checkout = whole;
        Survey survey = new Survey(checkout);
        if (!new Boundary(folder).equals(checkout.boundary())) {
            // A folder of examples or of test data is a repository of its own, whose paths start there.
            Checkout inner = new Checkout(folder);
            List<Node> sources = survey.sources(
                    checkout.root().resolve(checkout.boundary().relative(path)).normalize());
            if (sources.stream().filter(inner::holds).count()
                    > sources.stream().filter(checkout::holds).count()) {
                checkout = inner;
                survey = new Survey(inner);
            }
        }
        checkout.identify(survey.sources(checkout.root()));
        SourceReader sources = new SourceReader(catalog, checkout);
        Nesting nesting = new Nesting(catalog, sources, new ApplicationSets(checkout, survey));
        Roots roots = new Roots(survey.batches(sources), nesting);
        List<Installation> installations = roots.installations();
        List<Skipped> skipped = new ArrayList<>(roots.leftOut());
        skipped.addAll(nesting.skipped());
        survey.skipped().forEach(problem -> skipped.add(Skipped.file(problem)));
        Path focus = checkout.root().resolve(checkout.boundary().relative(path)).normalize();
        return new Repository(
                catalog,
                checkout.root(),
                focus,
                installations,
                nesting.unexpanded(),
                skipped,
                survey.healthCheck(),
                survey.settings());
    }

    /**
     * Rendered manifests, which are taken to be what one parent applies, or Applications from a cluster, which say who
     * their parents are.
     *
     * @param name what findings call the text
     * @param folder where the paths that they name are looked for
     */
    public Repository read(String text, String name, Path folder) {
        Documents documents = new Documents();
        List<Mapping> objects = documents.objects(Yaml.read(text, name, Limits.MANIFESTS));
        Checkout checkout = new Checkout(top(folder));
        boolean inCheckout = Files.exists(checkout.root().resolve(".git"));
        checkout.identify(objects.stream().flatMap(Survey::sources).toList());
        Survey survey = new Survey(checkout, inCheckout || objects.stream().anyMatch(ApplicationSets::is));
        survey.settings(text, name);
        Nesting nesting =
                new Nesting(catalog, new SourceReader(catalog, checkout), new ApplicationSets(checkout, survey));
        List<Placed> placed = new ArrayList<>(new Piped(objects, name, nesting).walk());
        List<Mapping> others =
                objects.stream().filter(object -> !Survey.declares(object)).toList();
        if (!placed.isEmpty() && !others.isEmpty()) {
            Entry entry = Entry.builder("", name)
                    .id(name)
                    .place(Place.NONE)
                    .contents(nesting.contents(others, ""))
                    .position(Position.of(name))
                    .build();
            placed.add(new Placed(Mapping.EMPTY, entry, "", Node.ABSENT, others, List.of(), List.of(), true));
        }
        List<Skipped> skipped = Stream.concat(
                        documents.skipped().stream().map(Skipped::file), nesting.skipped().stream())
                .toList();
        return new Repository(
                catalog,
                checkout.root(),
                checkout.root(),
                placed.isEmpty() ? List.of() : List.of(new Installation(name, placed, false)),
                nesting.unexpanded(),
                skipped,
                survey.healthCheck(),
                survey.settings());
    }

    /** A quick look beneath a folder only, for one that may hold nothing but specs. */
    public static boolean anyIn(Path folder) {
        return Survey.anyHandWritten(new Checkout(folder));
    }

    /** The top of the checkout around a folder, spelt as the folder is. With no checkout, the folder itself. */
    private static Path top(Path folder) {
        Boundary checkout = Boundary.checkout(folder);
        if (checkout == null) {
            return folder;
        }
        Path up = folder.resolve(new Boundary(folder).root().relativize(checkout.root()))
                .normalize();
        return new Boundary(up).equals(checkout) ? up : checkout.root();
    }
}
