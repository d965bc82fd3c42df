from zwicker.cli import main

main()
