import XAlertCommand
import XAlertDialects

Program.main()
