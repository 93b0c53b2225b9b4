/** Exports a model's predictor in the ONNX format. */
@NullMarked
package org.foresolve.io.onnx;

import org.jspecify.annotations.NullMarked;
