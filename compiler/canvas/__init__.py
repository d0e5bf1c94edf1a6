"""Lay out text and flowables on ReportLab pages."""
