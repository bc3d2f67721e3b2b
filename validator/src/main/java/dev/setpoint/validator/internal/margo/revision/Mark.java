package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Something that differs between revisions, and so tells them apart. */
sealed interface Mark {

    /** Adds each place where the document shows this mark. */
    void trace(Node root, List<Trace> traces);

    /** A mark as one document shows it, and the revisions that write it so. */
    record Trace(Mark mark, Node node, Set<Revision> holders) {}

    /** One way to write a mark, and the revisions that use it. */
    record Form<T>(T written, Set<Revision> holders) {
        static <T> Optional<T> in(Revision revision, List<Form<T>> forms) {
            return forms.stream()
                    .filter(form -> form.holders.contains(revision))
                    .map(Form::written)
                    .findFirst();
        }
    }

    /**
     * A field that some revisions lack, or keep elsewhere.
     *
     * @param movable whether its value has the same shape in each place
     */
    record Field(List<Form<Route>> places, Set<Revision> requiredIn, boolean movable) implements Mark {
        @Override
        public void trace(Node root, List<Trace> traces) {
            for (Form<Route> place : places) {
                for (Node node : place.written().find(root)) {
                    traces.add(new Trace(this, node, place.holders()));
                }
            }
        }

        Optional<Route> placeIn(Revision revision) {
            return Form.in(revision, places);
        }

        /** Returns the objects in which a revision requires this field, if it is neither there nor in another place. */
        List<Node> lacking(Node root, Revision revision) {
            boolean written = places.size() > 1
                    && places.stream()
                            .anyMatch(place -> !place.written().find(root).isEmpty());
            if (written || !requiredIn.contains(revision)) {
                return List.of();
            }
            Route place = placeIn(revision).orElseThrow();
            return place.parent().find(root).stream()
                    .filter(owner -> owner.isMapping()
                            && !Recognition.nearly(owner, place.name()).exists())
                    .toList();
        }
    }

    /** A value that revisions spell differently. Each inner list holds the spellings of one meaning. */
    record Word(Route route, List<List<Form<String>>> meanings) implements Mark {
        @Override
        public void trace(Node root, List<Trace> traces) {
            for (Node node : route.find(root)) {
                for (List<Form<String>> spellings : meanings) {
                    for (Form<String> spelling : spellings) {
                        if (spelling.written().equals(node.text())) {
                            traces.add(new Trace(this, node, spelling.holders()));
                        }
                    }
                }
            }
        }

        Optional<String> spellingIn(Revision revision, String text) {
            return meanings.stream()
                    .filter(spellings ->
                            spellings.stream().anyMatch(form -> form.written().equals(text)))
                    .findFirst()
                    .flatMap(spellings -> Form.in(revision, spellings));
        }
    }
}
