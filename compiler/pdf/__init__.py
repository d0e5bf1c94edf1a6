"""Lay out HTML as PDF and prepare PDFs for print: imposition, color conversion and preflight."""
