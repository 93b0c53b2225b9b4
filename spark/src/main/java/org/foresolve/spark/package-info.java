/** Runs fronts, trainings and decisions on Apache Spark, from spark-submit or in a Spark ML pipeline. */
@NullMarked
package org.foresolve.spark;

import org.jspecify.annotations.NullMarked;
