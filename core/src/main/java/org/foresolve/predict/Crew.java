package org.foresolve.predict;

import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.Products;
import org.foresolve.support.Workers;

/** Shares the rows of a large step among idle threads. No row depends on another, so any split gives the same bits. */
final class Crew {
    /** A part of fewer multiplications is done before another thread has fetched its data. */
    private static final double LEAST_WORK = 250_000;

    private static final int MOST_PARTS = 32;

    final Kernels kernels;

    private final Workers workers;
    private final Products[] products;

    Crew(Workers workers, Kernels kernels) {
        this.workers = workers;
        this.kernels = kernels;
        products = new Products[Math.min(workers.threads(), MOST_PARTS)];
        for (int part = 0; part < products.length; part++) {
            products[part] = new Products(kernels);
        }
    }

    @FunctionalInterface
    interface Part {
        void run(Products products, int from, int to);
    }

    /** Returns the caller's own products, for work that is not shared. */
    Products products() {
        return products[0];
    }

    void share(int rows, double multiplicationsPerRow, Part work) {
        long parts = Math.min(Math.min(products.length, rows), (long) (rows * multiplicationsPerRow / LEAST_WORK));
        if (parts <= 1) {
            work.run(products[0], 0, rows);
        } else {
            workers.forEach(
                    (int) parts,
                    part -> work.run(
                            products[part], (int) ((long) rows * part / parts), (int) (rows * (part + 1L) / parts)));
        }
    }
}
