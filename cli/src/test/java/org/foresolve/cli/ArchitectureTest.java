package org.foresolve.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the bottom up. A package may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "support",
            "internal",
            "pareto",
            "problem",
            "task",
            "data",
            "robust",
            "nonlinear",
            "solve",
            "predict",
            "loss",
            "score",
            "decide",
            "model",
            "evaluate",
            "train",
            "compare",
            "study",
            "io",
            "milp",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("testkit"))
            .importPackages("org.foresolve");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.foresolve." + layer + "..").toArray(String[]::new);
    }

    @Test
    void dataFlowsOneWay() {
        noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(CLASSES);
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(layer + 1, LAYERS.size())))
                    .check(CLASSES);
        }
        slices().matching("org.foresolve.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theCoreNeitherPrintsNorOpensFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(0, LAYERS.indexOf("io"))))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.(File.*|PrintStream|Object.*Stream)")
                .check(CLASSES);
    }
}
