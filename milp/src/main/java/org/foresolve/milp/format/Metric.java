package org.foresolve.milp.format;

/** The ways in which TSPLIB makes whole distances from coordinates. */
enum Metric {
    EUC_2D,
    EUC_3D,
    CEIL_2D,
    MAN_2D,
    MAN_3D,
    MAX_2D,
    MAX_3D,
    ATT,
    GEO;

    // The published optima rest on these rough values.
    private static final double PI = 3.141592;
    private static final double EARTH_RADIUS = 6378.388;

    /** Takes two places with three coordinates each. */
    double distance(double[] from, double[] to) {
        double x = Math.abs(from[0] - to[0]);
        double y = Math.abs(from[1] - to[1]);
        double z = Math.abs(from[2] - to[2]);
        return switch (this) {
            case EUC_2D, EUC_3D -> nearest(Math.sqrt(x * x + y * y + z * z));
            case CEIL_2D -> Math.ceil(Math.sqrt(x * x + y * y));
            case MAN_2D, MAN_3D -> nearest(x + y + z);
            case MAX_2D, MAX_3D -> nearest(Math.max(x, Math.max(y, z)));
            case ATT -> Math.ceil(Math.sqrt((x * x + y * y) / 10));
            case GEO -> onTheGlobe(radians(from[0]), radians(to[0]), radians(from[1]) - radians(to[1]));
        };
    }

    private static double nearest(double distance) {
        return Math.floor(distance + 0.5);
    }

    private static double onTheGlobe(double latitude, double otherLatitude, double longitudes) {
        double along = Math.cos(longitudes);
        double cosine =
                ((1 + along) * Math.cos(latitude - otherLatitude) - (1 - along) * Math.cos(latitude + otherLatitude))
                        / 2;
        return Math.floor(EARTH_RADIUS * Math.acos(Math.max(-1, Math.min(1, cosine))) + 1);
    }

    // The digits after the point are minutes.
    private static double radians(double coordinate) {
        double degrees = (double) (long) coordinate;
        return PI * (degrees + 5 * (coordinate - degrees) / 3) / 180;
    }
}
