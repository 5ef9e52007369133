package terminalwordle.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The program's own sources, as the compiler parses them. */
final class Sources {
    private static final Path ROOT = Path.of("src/main/java");

    private Sources() {}

    private static List<Path> files() {
        try (Stream<Path> paths = Files.walk(ROOT)) {
            return paths.filter(path -> path.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns every phrase of every folder. */
    static List<Phrase> phrases() {
        List<Phrase> phrases = new ArrayList<>();
        for (Path file : files()) {
            String name = ROOT.relativize(file)
                    .toString()
                    .replace(File.separatorChar, '.')
                    .replace(".java", "");
            if (name.endsWith(Phrase.ENUM_SUFFIX)) {
                phrases.addAll(constantsOf(name));
            }
        }
        return phrases;
    }

    private static List<Phrase> constantsOf(String className) {
        try {
            return List.of(Class.forName(className).asSubclass(Phrase.class).getEnumConstants());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns all the text that the code holds: its strings, and the names of the constants that are no phrases. */
    static List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (TreePath node : nodes()) {
            if (node.getLeaf() instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                texts.add(text);
            } else if (node.getLeaf() instanceof VariableTree constant
                    && node.getParentPath().getLeaf().getKind() == Tree.Kind.ENUM
                    && constant.getInitializer() instanceof NewClassTree
                    && !fileOf(node).endsWith(Phrase.ENUM_SUFFIX + ".java")) {
                texts.add(constant.getName().toString());
            }
        }
        return texts;
    }

    /** Returns every node of every file, each with the way to it. */
    static List<TreePath> nodes() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<TreePath> nodes = new ArrayList<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(files()));
            for (CompilationUnitTree file : task.parse()) {
                collect(new TreePath(file), nodes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return nodes;
    }

    private static void collect(TreePath parent, List<TreePath> nodes) {
        nodes.add(parent);
        TreeScanner<Void, Void> children = new TreeScanner<>() {
            @Override
            public Void scan(Tree child, Void unused) {
                if (child != null) {
                    collect(new TreePath(parent, child), nodes);
                }
                return null;
            }
        };
        parent.getLeaf().accept(children, null);
    }

    static String fileOf(TreePath node) {
        String path = node.getCompilationUnit().getSourceFile().getName().replace(File.separatorChar, '/');
        return path.substring(path.lastIndexOf("terminalwordle/") + "terminalwordle/".length());
    }
}
