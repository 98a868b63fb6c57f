// Loads that are too long for the test suite: `make soak`, and the library's part of `make bench`.
import Glibc
import XAlertTestSupport

let words = Array(CommandLine.arguments.dropFirst())
let numbers = words.compactMap { Int($0) }

do {
  switch words.first {
  case "queue" where numbers.count == 1: try measureQueue(length: numbers[0])
  case "soak" where numbers.count == 2: try Soak(seed: numbers[1]).run(alerts: numbers[0])
  case "worker" where numbers.count == 1: try Worker(number: numbers[0]).run()
  default: throw TestFailure("use 'queue COUNT' or 'soak COUNT SEED'")
  }
} catch {
  print("FAILED: \(error)")
  exit(1)
}
