package dev.sledlens.cli;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.model.Doubt;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.view.CallsView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The rows of {@code calls --json}. */
final class CallsJson {
    private CallsJson() {}

    static List<String> of(CallsView view) {
        FunctionProfile figures = view.figures();
        List<String> rows = new ArrayList<>();
        figures.callers().forEach(calls -> rows.add(related("caller", calls, view)));
        figures.callees().forEach(calls -> rows.add(related("callee", calls, view)));
        figures.threads().forEach(calls -> rows.add(thread(calls, view)));
        figures.slowest().forEach(call -> rows.add(slowest(call, view)));
        return rows;
    }

    private static String related(String relation, RelatedCalls calls, CallsView view) {
        return row(relation, view.doubtsWith(calls), json -> {
            json.name("id").value(view.function(calls.function()).id());
            writeCalls(calls, view, json);
        });
    }

    private static String thread(ThreadCalls calls, CallsView view) {
        return row("thread", view.doubts(), json -> {
            json.name("thread").value(calls.thread() == ThreadCalls.OTHERS ? null : Integer.valueOf(calls.thread()));
            json.name("calls").value(calls.calls());
            json.name("totalSeconds").value(calls.totalSeconds());
        });
    }

    private static String slowest(SlowCall slow, CallsView view) {
        return row("slowest", view.doubts(), json -> {
            json.name("thread").value(slow.call().thread());
            json.name("startSeconds").value(slow.call().startSeconds());
            json.name("totalSeconds").value(slow.call().totalSeconds());
            json.name("argument").value(slow.call().argument());
            json.name("stack").beginArray();
            for (int frame : slow.stack()) {
                json.value(view.function(frame).name());
            }
            json.endArray().name("callees").beginArray();
            for (RelatedCalls callee : slow.callees()) {
                writeCalls(callee, view, json.beginObject());
                json.endObject();
            }
            json.endArray();
        });
    }

    private static void writeCalls(RelatedCalls calls, CallsView view, JsonWriter json) throws IOException {
        json.name("name").value(view.function(calls.function()).name());
        json.name("calls").value(calls.calls());
        json.name("totalSeconds").value(calls.totalSeconds());
    }

    private static String row(String relation, List<Doubt> doubts, JsonLines.Members members) {
        return JsonLines.object(json -> {
            members.writeTo(json.name("relation").value(relation));
            json.name("doubts").beginArray();
            for (String word : Doubt.words(doubts)) {
                json.value(word);
            }
            json.endArray();
        });
    }
}
