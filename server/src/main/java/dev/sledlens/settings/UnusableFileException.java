package dev.sledlens.settings;

/** The settings file cannot be parsed at all. */
final class UnusableFileException extends Exception {
    final SettingsProblem problem;

    UnusableFileException(SettingsProblem problem) {
        super(problem.describe());
        this.problem = problem;
    }
}
