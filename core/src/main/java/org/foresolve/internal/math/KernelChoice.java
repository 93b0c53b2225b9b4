package org.foresolve.internal.math;

/** Picks the Vector API kernels where they are present and the work repays their compilation. */
public final class KernelChoice {
    private static final String VECTOR_MODULE = "jdk.incubator.vector";
    private static final double LEAST_MULTIPLICATIONS = 5e8;

    private KernelChoice() {}

    /** Returns the quickest kernels for work of about this many multiplications. */
    public static Kernels forWork(double multiplications) {
        return multiplications < LEAST_MULTIPLICATIONS ? PlainKernels.INSTANCE : Fastest.KERNELS;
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
