package dev.sledlens.stored;

import dev.sledlens.profile.Profile;
import java.util.List;

/**
 * A run's figures with its functions' names.
 *
 * @param profile its IDs count the functions of all objects in order, from 1
 * @param waitingShare the part of the run's time in which its threads waited for a processor
 * @param unverified the functions whose numbers may be another's, by their IDs in the profile
 * @param incomplete those that may lack calls for another cause than their losses
 * @param cutShort whether the log is known to have lacked its end
 */
public record SavedProfile(
        List<RecordedObject> objects,
        Profile profile,
        double waitingShare,
        List<Integer> unverified,
        List<Integer> incomplete,
        boolean cutShort) {}
