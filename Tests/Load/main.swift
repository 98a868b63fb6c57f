// Programs that use the library: for `make soak`, `make bench`, and the tests of main loops.
import Glibc
import XAlertTestSupport

let words = Array(CommandLine.arguments.dropFirst())
let numbers = words.compactMap { Int($0) }

do {
  switch words.first {
  case "queue" where numbers.count == 1: try measureQueue(length: numbers[0])
  case "soak" where numbers.count == 2: try Soak(seed: numbers[1]).run(alerts: numbers[0])
  case "worker" where numbers.count == 1: try Worker(number: numbers[0]).run()
  case "alert", "composed": showQuestion(isComposed: words[0] == "composed")
  case "loop" where words.count == 2: try runLoop(words[1])
  default: throw TestFailure("use 'queue COUNT', 'soak COUNT SEED', 'alert' or 'composed'")
  }
} catch {
  print("FAILED: \(error)")
  exit(1)
}
