package org.foresolve.loss;

import static org.foresolve.loss.Parameter.Kind.AT_LEAST_ONE;
import static org.foresolve.loss.Parameter.Kind.NOT_NEGATIVE;
import static org.foresolve.loss.Parameter.Kind.POSITIVE;
import static org.foresolve.loss.Parameter.Kind.SAMPLES;
import static org.foresolve.loss.Parameter.Kind.SEVERAL_SAMPLES;
import static org.foresolve.loss.Parameter.Kind.SIDES;
import static org.foresolve.loss.Parameter.Kind.SOLVES;
import static org.foresolve.loss.Parameter.Kind.STEPS;
import static org.foresolve.loss.Parameter.Kind.TASK_LOSS;

import java.util.List;
import java.util.random.RandomGenerator;
import org.foresolve.support.Names;

/** Every built-in loss, with defaults that suit costs scaled to vary by about 1. */
@SuppressWarnings("ImmutableEnumChecker") // The parameters are an unmodifiable list of records.
enum Catalogue {
    SPO_PLUS("Convex upper bound on regret"),
    PG("Perturbation gradient, backward difference", width("0.3"), warmUp("50")),
    PG_CENTRAL("Perturbation gradient, central difference", width("1"), warmUp("0")),
    DBB("Differentiable black box", step("3"), task("regret")),
    NID("Negative identity in place of the solver", task("squared")),
    DPO("Perturbed optimiser, additive noise", noise("1"), samples(SEVERAL_SAMPLES), task("regret")),
    DPO_MUL("Perturbed optimiser, multiplicative noise", noise("0.3"), samples(SEVERAL_SAMPLES), task("regret")),
    PFYL("Perturbed Fenchel-Young loss, additive noise", noise("0.5"), samples(SAMPLES)),
    PFYL_MUL("Perturbed Fenchel-Young loss, multiplicative noise", noise("0.1"), samples(SAMPLES)),
    IMLE("Implicit maximum likelihood", noise("1"), samples(SAMPLES), step("3"), kappa(), sides(), task("regret")),
    AIMLE("I-MLE that adapts its step", noise("1"), samples(SAMPLES), alpha(), kappa(), sides(), task("regret")),
    RFWO("Frank-Wolfe layer with an L2 penalty", penalty("1"), solves(), task("regret")),
    RFYL("Fenchel-Young loss of the Frank-Wolfe layer", penalty("0.3"), solves()),
    NCE("Noise-contrastive estimation over the pool"),
    CMAP("Contrast with the pool's best decision"),
    LTR_POINTWISE("Squared error in the pool's total costs"),
    LTR_PAIRWISE(
            "Ranks the target before the rest of the pool",
            new Parameter("margin", NOT_NEGATIVE, "1", "lead that the target must have")),
    LTR_LISTWISE(
            "Cross-entropy of the pool's ranking",
            new Parameter("temperature", POSITIVE, "0.2", "difference in cost that counts as large"));

    final String summary;
    final List<Parameter> defaults;

    Catalogue(String summary, Parameter... defaults) {
        this.summary = summary;
        this.defaults = List.of(defaults);
    }

    Loss create(Choices chosen, int variables, RandomGenerator random) {
        return switch (this) {
            case SPO_PLUS -> new SpoPlus();
            case PG, PG_CENTRAL ->
                new PerturbationGradient(chosen.number("sigma"), this == PG_CENTRAL, (int) chosen.number("warm-up"));
            case DBB -> new Blackbox(chosen.number("lambda"), chosen.task());
            case NID -> new NegativeIdentity(chosen.task());
            case DPO, DPO_MUL ->
                new PerturbedOptimizer(variables, newSamples(chosen, variables), chosen.task(), random);
            case PFYL, PFYL_MUL -> new PerturbedFenchelYoung(newSamples(chosen, variables), random);
            case IMLE, AIMLE ->
                new ImplicitMle(
                        variables,
                        newSamples(chosen, variables),
                        newStep(chosen),
                        chosen.number("sides") == 2,
                        chosen.task(),
                        random);
            case RFWO -> new RegularizedLayer(newRegularized(chosen, variables), chosen.task());
            case RFYL -> new RegularizedFenchelYoung(newRegularized(chosen, variables));
            case NCE -> new NoiseContrastive();
            case CMAP -> new ContrastiveMap();
            case LTR_POINTWISE -> new PointwiseRanking();
            case LTR_PAIRWISE -> new PairwiseRanking(chosen.number("margin"));
            case LTR_LISTWISE -> new ListwiseRanking(chosen.number("temperature"));
        };
    }

    @Override
    public String toString() {
        return this == SPO_PLUS ? "spo+" : Names.of(this);
    }

    private Samples newSamples(Choices chosen, int variables) {
        double[] noise = this == IMLE || this == AIMLE ? Noise.sumOfGamma(chosen.number("kappa")) : Noise.gaussian();
        boolean multiplies = this == DPO_MUL || this == PFYL_MUL;
        return new Samples((int) chosen.number("samples"), variables, noise, chosen.number("sigma"), multiplies);
    }

    private ImplicitMle.Step newStep(Choices chosen) {
        return this == AIMLE
                ? new AdaptiveStep(chosen.number("alpha"))
                : new ImplicitMle.Fixed(chosen.number("lambda"));
    }

    private static RegularizedSolver newRegularized(Choices chosen, int variables) {
        return new RegularizedSolver(variables, chosen.number("lambda"), (int) chosen.number("solves"));
    }

    private static Parameter width(String value) {
        return new Parameter("sigma", POSITIVE, value, "width of the difference");
    }

    private static Parameter warmUp(String value) {
        return new Parameter("warm-up", STEPS, value, "steps of spo+ with which training starts");
    }

    private static Parameter noise(String value) {
        return new Parameter("sigma", POSITIVE, value, "size of the noise");
    }

    private static Parameter step(String value) {
        return new Parameter("lambda", POSITIVE, value, "step along the task loss's slope");
    }

    private static Parameter penalty(String value) {
        return new Parameter("lambda", POSITIVE, value, "weight of the penalty");
    }

    private static Parameter task(String value) {
        return new Parameter("task-loss", TASK_LOSS, value, "regret, or squared distance from the target");
    }

    private static Parameter samples(Parameter.Kind kind) {
        return new Parameter("samples", kind, "10", "draws of noise per instance");
    }

    private static Parameter alpha() {
        return new Parameter("alpha", POSITIVE, "1", "first step, relative to the prediction");
    }

    private static Parameter kappa() {
        return new Parameter("kappa", AT_LEAST_ONE, "5", "shape of the sum-of-gamma noise; 1 is near Gumbel");
    }

    private static Parameter sides() {
        return new Parameter("sides", SIDES, "1", "2 steps both ways");
    }

    private static Parameter solves() {
        return new Parameter("solves", SOLVES, "50", "most solves per instance");
    }
}
