"""Render a library as the HTML and CSS that books, zines and sites share."""
