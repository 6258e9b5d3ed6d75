package com.intellij.codeInsight.codeVision;

public abstract class CodeVisionEntry {}
