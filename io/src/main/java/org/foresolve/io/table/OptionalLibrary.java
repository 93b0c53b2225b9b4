package org.foresolve.io.table;

import org.foresolve.support.InputException;

/** A library that few services need, so that Maven leaves it out unless they ask for it. The command has them all. */
public enum OptionalLibrary {
    EXCEL("Reading a workbook", "org.dhatim:fastexcel-reader:0.20.2", "org/dhatim/fastexcel/reader/Row.class"),
    PARQUET(
            "Reading Parquet",
            "blue.strategic.parquet:parquet-floor:2.3",
            "org/apache/parquet/hadoop/ParquetFileReader.class"),
    ONNX("Exporting to ONNX", "org.tribuo:tribuo-util-onnx:4.3.2", "ai/onnx/proto/OnnxMl.class");

    private final String use;
    private final String coordinates;
    private final String someClass;

    OptionalLibrary(String use, String coordinates, String someClass) {
        this.use = use;
        this.coordinates = coordinates;
        this.someClass = someClass;
    }

    /** Says what to add if the library is missing. */
    public void require() {
        if (OptionalLibrary.class.getResource("/" + someClass) == null) {
            throw new InputException(use + " needs the library " + coordinates + ". Add it to your dependencies.");
        }
    }
}
