"""Convert finished PDFs to CMYK."""
