package org.foresolve.internal.math;

import java.util.concurrent.atomic.DoubleAdder;

/** Picks the Vector API kernels where they are present and the work repays their compilation. */
public final class KernelChoice {
    private static final String VECTOR_MODULE = "jdk.incubator.vector";

    /** Loading and compiling the vector kernels takes about as long as they save on this much work. */
    private static final double BREAK_EVEN_MULTIPLICATIONS = 4e9;

    private static final DoubleAdder WORK_SO_FAR = new DoubleAdder();

    private KernelChoice() {}

    /** Returns the kernels for work of about this many multiplications, on top of all that came before. */
    public static Kernels forWork(double multiplications) {
        WORK_SO_FAR.add(multiplications);
        return WORK_SO_FAR.sum() < BREAK_EVEN_MULTIPLICATIONS ? PlainKernels.INSTANCE : Fastest.KERNELS;
    }

    private static final class Fastest {
        static final Kernels KERNELS = load();

        private static Kernels load() {
            // Without the optimising compiler, vectors are far slower than plain loops.
            if (System.getProperty("java.vm.info", "").matches(".*(emulated-client|interpreted).*")) {
                return PlainKernels.INSTANCE;
            }
            try {
                if (ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()) {
                    // The way in which the JDK loads its own agents' modules. Unlike --add-modules, it prints no
                    // warning and costs other commands nothing. It needs the export that the command's jar asks for.
                    Class.forName("jdk.internal.module.Modules")
                            .getMethod("loadModule", String.class)
                            .invoke(null, VECTOR_MODULE);
                }
                return Class.forName("org.foresolve.internal.simd.VectorKernels")
                        .asSubclass(Kernels.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException | LinkageError unavailable) {
                return PlainKernels.INSTANCE;
            }
        }
    }
}
