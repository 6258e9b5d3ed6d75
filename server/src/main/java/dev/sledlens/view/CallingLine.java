package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.RelatedCalls;
import java.util.List;

/** The one line on which a function calls another, and what those calls cost. */
public record CallingLine(int line, String calleeBaseName, RelatedCalls calls, List<Doubt> doubts) {}
