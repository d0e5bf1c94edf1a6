"""Prepare the users' images for every output: oriented, cropped, downsampled, without metadata."""
