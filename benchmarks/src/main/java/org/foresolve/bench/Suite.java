package org.foresolve.bench;

import java.io.IOException;

/** The timings of one area of the product. */
interface Suite {
    void run(Bench bench) throws IOException, InterruptedException;
}
