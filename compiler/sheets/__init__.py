"""Lay out fixed pages with ReportLab: reference sheets, forms, maps and slips."""
