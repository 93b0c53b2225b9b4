package org.foresolve.milp.engine;

import com.google.ortools.Loader;
import com.google.ortools.sat.CircuitConstraintProto;
import com.google.ortools.sat.ConstraintProto;
import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.CpObjectiveProto;
import com.google.ortools.sat.CpSolverResponse;
import com.google.ortools.sat.IntegerVariableProto;
import com.google.ortools.sat.LinearConstraintProto;
import com.google.ortools.sat.SatParameters;
import com.google.ortools.sat.SolveWrapper;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.foresolve.milp.model.Constraint;
import org.foresolve.milp.model.Variable;
import org.foresolve.problem.path.Graph;
import org.foresolve.support.InputException;

/** A model of bounded integer variables on CP-SAT, which computes without rounding. */
public final class CpSat implements Engine {
    static {
        Loader.loadNativeLibraries();
    }

    // One worker gives one answer, and Ctrl-C is for the JVM to handle. The rest suits many short solves.
    private static final SatParameters PARAMETERS = SatParameters.newBuilder()
            .setNumWorkers(1)
            .setCatchSigintSignal(false)
            .setAbsoluteGapLimit(0)
            .setLinearizationLevel(2)
            .setAddLpConstraintsLazily(false)
            .setCpModelProbingLevel(0)
            .build();

    private final CpModelProto model;
    private final double[] reach;

    private CpSat(CpModelProto model, double[] reach) {
        this.model = model;
        this.reach = reach;
    }

    /** Takes a model whose variables are integers with finite bounds, each of which some value meets. */
    public static CpSat of(List<Variable> variables, List<Constraint> constraints) {
        CpModelProto.Builder model = CpModelProto.newBuilder();
        double[] reach = new double[variables.size()];
        for (Variable variable : variables) {
            reach[model.getVariablesCount()] = variable.reach();
            model.addVariables(domain((long) variable.lower(), (long) variable.upper()));
        }
        for (Constraint constraint : constraints) {
            int[] columns = constraint.terms().variables();
            Grid grid = Grid.of(constraint.terms().coefficients(), term -> reach[columns[term]]);
            model.addConstraints(row(
                    term -> columns[term],
                    grid.units(),
                    grid.atLeast(constraint.lower()),
                    grid.atMost(constraint.upper())));
        }
        return new CpSat(model.build(), reach);
    }

    /** Returns the model of one cycle through every node that an open arc touches. No open arc may be a self-loop. */
    public static CpSat circuit(Graph graph, BitSet closed) {
        CpModelProto.Builder model = CpModelProto.newBuilder();
        CircuitConstraintProto.Builder circuit = CircuitConstraintProto.newBuilder();
        for (int arc = 0; arc < graph.arcs().size(); arc++) {
            model.addVariables(domain(0, closed.get(arc) ? 0 : 1));
            if (!closed.get(arc)) {
                circuit.addTails(graph.tail(arc)).addHeads(graph.head(arc)).addLiterals(arc);
            }
        }
        model.addConstraints(ConstraintProto.newBuilder().setCircuit(circuit));
        return new CpSat(model.build(), new double[model.getVariablesCount()]);
    }

    @Override
    public Outcome minimize(double[] costs, double[] decision, double gap, double seconds) {
        return minimize(grid(costs).units(), decision, gap, seconds);
    }

    Grid grid(double[] costs) {
        return Grid.of(costs, variable -> reach[variable]);
    }

    /** Returns this model with a limit on one more total. */
    CpSat withAtMost(long[] units, long limit) {
        ConstraintProto row = row(variable -> variable, units, -2 * Grid.ROOM, limit);
        return new CpSat(model.toBuilder().addConstraints(row).build(), reach);
    }

    Outcome minimize(long[] units, double[] decision, double gap, double seconds) {
        CpObjectiveProto.Builder objective = CpObjectiveProto.newBuilder();
        for (int variable = 0; variable < units.length; variable++) {
            if (units[variable] != 0) {
                objective.addVars(variable).addCoeffs(units[variable]);
            }
        }
        CpSolverResponse response = solve(
                model.toBuilder().setObjective(objective).build(),
                PARAMETERS.toBuilder()
                        .setRelativeGapLimit(gap)
                        .setMaxTimeInSeconds(seconds)
                        .build());
        for (int variable = 0; variable < response.getSolutionCount(); variable++) {
            decision[variable] = (double) response.getSolution(variable);
        }
        return switch (response.getStatus()) {
            case OPTIMAL -> Outcome.OPTIMAL;
            case FEASIBLE -> Outcome.UNPROVEN;
            case UNKNOWN -> Outcome.UNDECIDED;
            case INFEASIBLE -> Outcome.NO_OPTIMUM;
            default ->
                throw new InputException("The model's numbers are too large for exact integer arithmetic."
                        + " Give its variables tighter bounds.");
        };
    }

    // CpSolver would leave its native half to the garbage collector.
    private static CpSolverResponse solve(CpModelProto model, SatParameters parameters) {
        SolveWrapper solver = new SolveWrapper();
        try {
            solver.setParameters(parameters);
            return solver.solve(model);
        } finally {
            solver.delete();
        }
    }

    private static IntegerVariableProto domain(long lower, long upper) {
        return IntegerVariableProto.newBuilder()
                .addDomain(lower)
                .addDomain(upper)
                .build();
    }

    private static ConstraintProto row(IntUnaryOperator variables, long[] units, long lower, long upper) {
        LinearConstraintProto.Builder row = LinearConstraintProto.newBuilder();
        for (int term = 0; term < units.length; term++) {
            if (units[term] != 0) {
                row.addVars(variables.applyAsInt(term)).addCoeffs(units[term]);
            }
        }
        // Where no whole number lies between the limits, the domain stays empty.
        if (lower <= upper) {
            row.addDomain(lower).addDomain(upper);
        }
        return ConstraintProto.newBuilder().setLinear(row).build();
    }
}
