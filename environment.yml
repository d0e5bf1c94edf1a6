# Installs glitchpress with the libraries that books need. Run it in this directory:
#   conda env create -f environment.yml
# Tested on Linux. Untested on Windows and macOS.
name: glitchpress
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.15
  - pango
  - harfbuzz
  - pip
  - pip:
      - .
