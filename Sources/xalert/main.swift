import AlertCommand
import AlertDialects

Program.main()
