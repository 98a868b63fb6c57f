import AlertCommand
import AlertCore
import AlertSupport

Program().run { () throws(AlertError) in
  try Parser().plan(Array(CommandLine.arguments.dropFirst()), environment: .current)
}
