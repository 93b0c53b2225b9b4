package org.foresolve.milp.engine;

import com.google.ortools.Loader;
import com.google.ortools.linearsolver.MPConstraintProto;
import com.google.ortools.linearsolver.MPModelProto;
import com.google.ortools.linearsolver.MPModelRequest;
import com.google.ortools.linearsolver.MPModelRequest.SolverType;
import com.google.ortools.linearsolver.MPSolutionResponse;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPSolverResponseStatus;
import com.google.ortools.linearsolver.MPVariableProto;
import java.util.List;
import org.foresolve.milp.model.Constraint;
import org.foresolve.milp.model.Terms;
import org.foresolve.milp.model.Variable;
import org.foresolve.support.InputException;

/** A model in floating point: on GLOP if all its variables are continuous, and otherwise on SCIP. */
public final class MathProgram implements Engine {
    static {
        Loader.loadNativeLibraries();
    }

    // The solvers' tolerances are absolute, so costs are brought to one size.
    private static final int MEDIAN_COST_BITS = 6;
    private static final int LARGEST_COST_BITS = 46;
    private static final double NOISE = 1e-11;
    private static final double DECIMALS = 1e6;

    // Ctrl-C is for the JVM to handle. The rest cuts down on effort that a short solve does not repay.
    private static final String SCIP_PARAMETERS = """
            misc/catchctrlc = FALSE
            propagating/probing/maxprerounds = 0
            presolving/maxrestarts = 0
            misc/usesymmetry = 0
            presolving/maxrounds = 1
            separating/maxstallroundsroot = 1
            """;

    private final List<Variable> variables;
    private final MPModelProto model;
    private final boolean linear;

    /** Takes variables whose bounds some value meets. */
    public MathProgram(List<Variable> variables, List<Constraint> constraints) {
        MPModelProto.Builder builder = MPModelProto.newBuilder();
        boolean anyInteger = false;
        for (Variable variable : variables) {
            anyInteger |= variable.integer();
            builder.addVariable(MPVariableProto.newBuilder()
                    .setLowerBound(variable.lower())
                    .setUpperBound(variable.upper())
                    .setIsInteger(variable.integer()));
        }
        for (Constraint constraint : constraints) {
            builder.addConstraint(row(constraint));
        }
        this.variables = variables;
        model = builder.build();
        linear = !anyInteger;
    }

    @Override
    public Outcome minimize(double[] costs, double[] decision, double gap, double seconds) {
        MPModelRequest.Builder request = MPModelRequest.newBuilder().setModel(priced(costs));
        if (Double.isFinite(seconds)) {
            request.setSolverTimeLimitSeconds(seconds);
        }
        MPSolutionResponse response = linear ? onGlop(request) : onScip(request, gap);
        if (linear && response.getStatus() == MPSolverResponseStatus.MPSOLVER_ABNORMAL) {
            response = onScip(request, gap);
        }
        for (int variable = 0; variable < response.getVariableValueCount(); variable++) {
            decision[variable] = cleaned(variables.get(variable), response.getVariableValue(variable));
        }
        return switch (response.getStatus()) {
            case MPSOLVER_OPTIMAL -> Outcome.OPTIMAL;
            case MPSOLVER_FEASIBLE -> Outcome.UNPROVEN;
            case MPSOLVER_NOT_SOLVED -> Outcome.UNDECIDED;
            case MPSOLVER_INFEASIBLE, MPSOLVER_UNBOUNDED -> Outcome.NO_OPTIMUM;
            default ->
                throw new InputException("The solver cannot handle the model's numbers (" + response.getStatus() + " "
                        + response.getStatusStr() + "). Bring its coefficients closer together in size.");
        };
    }

    private static MPSolutionResponse onGlop(MPModelRequest.Builder request) {
        return MPSolver.solveWithProto(
                request.setSolverType(SolverType.GLOP_LINEAR_PROGRAMMING).build());
    }

    private static MPSolutionResponse onScip(MPModelRequest.Builder request, double gap) {
        return MPSolver.solveWithProto(request.setSolverType(SolverType.SCIP_MIXED_INTEGER_PROGRAMMING)
                .setSolverSpecificParameters(SCIP_PARAMETERS + "limits/gap = " + gap)
                .build());
    }

    private MPModelProto.Builder priced(double[] costs) {
        int exponent = Math.min(
                LARGEST_COST_BITS - Magnitudes.largestExponent(costs),
                MEDIAN_COST_BITS - Magnitudes.medianExponent(costs));
        MPModelProto.Builder priced = model.toBuilder();
        for (int variable = 0; variable < costs.length; variable++) {
            if (costs[variable] != 0) {
                priced.setVariable(
                        variable,
                        model.getVariable(variable).toBuilder()
                                .setObjectiveCoefficient(Math.scalb(costs[variable], exponent)));
            }
        }
        return priced;
    }

    private static double cleaned(Variable variable, double value) {
        // Rounding errors would make 1.6 and 1.5999999999999999 two decisions.
        double decimal = Math.rint(value * DECIMALS) / DECIMALS;
        double rounded = variable.integer() ? Math.rint(value) : Math.abs(value - decimal) < NOISE ? decimal : value;
        return Math.max(variable.lower(), Math.min(variable.upper(), rounded)) + 0.0;
    }

    private static MPConstraintProto.Builder row(Constraint constraint) {
        MPConstraintProto.Builder row =
                MPConstraintProto.newBuilder().setLowerBound(constraint.lower()).setUpperBound(constraint.upper());
        Terms terms = constraint.terms();
        for (int term = 0; term < terms.size(); term++) {
            row.addVarIndex(terms.variables()[term]).addCoefficient(terms.coefficients()[term]);
        }
        return row;
    }
}
