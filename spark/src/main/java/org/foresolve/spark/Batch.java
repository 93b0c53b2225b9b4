package org.foresolve.spark;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Request;
import org.foresolve.io.result.Format;
import org.foresolve.io.result.OfferWriter;
import org.foresolve.model.Model;

/**
 * Consecutive new instances, in the task that has read them.
 *
 * @param model what decides
 * @param request what is asked of it
 * @param instances at least one
 * @param absentRows how many rows of a long table they lacked
 * @param isFirst whether it starts its partition
 */
record Batch(Model model, Request request, List<Instance> instances, long absentRows, boolean isFirst) {
    /** Decides, and closes the solvers. */
    List<Offer> offers() {
        return model.decide(request, instances, Tasks.workers());
    }

    /** Returns the offers as the command line writes them, with a header if the format has one. */
    String text(Format format) throws IOException {
        StringWriter text = new StringWriter();
        OfferWriter writer = new OfferWriter(model.task(), format, text);
        offers().forEach(writer::write);
        writer.flush();
        return text.toString();
    }
}
