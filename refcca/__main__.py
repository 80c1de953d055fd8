"""Run the command line as `python -m refcca`."""

from refcca.cli import main

if __name__ == "__main__":
    main(prog_name="refcca")
