"""Run the command line with `python -m glitchpress.compiler.cli`."""

from glitchpress.compiler.cli.main import main

if __name__ == "__main__":
    main()
