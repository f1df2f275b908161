from hunchless.cli import main

main()
