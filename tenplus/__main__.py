from tenplus.cli import main

main(prog_name="tenplus")
