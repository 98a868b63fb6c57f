import Glibc
// The libFuzzer harness that scripts/fuzz builds. An input's first byte chooses the parser.
import XAlertSupport
import XAlertTestSupport

typealias Target = @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32

/// SwiftPM gives an executable a `main` of its own, so libFuzzer's is called by hand.
@_silgen_name("LLVMFuzzerRunDriver")
func runDriver(
  _ count: UnsafeMutablePointer<Int32>,
  _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
  _ target: Target
) -> Int32

@_cdecl("LLVMFuzzerTestOneInput")
public func test(_ start: UnsafePointer<UInt8>?, count: Int) -> Int32 {
  let input = UnsafeBufferPointer(start: start, count: count)
  guard let choice = input.first else { return 0 }
  let check = ParserCheck.allCases[Int(choice) % ParserCheck.allCases.count]
  if let rule = check.brokenRule(Array(input.dropFirst())) {
    fatalError("\(check) breaks the rule: \(rule)")
  }
  return 0
}

if let corpus = Environment.current["FUZZ_CORPUS"] {
  for (choice, check) in ParserCheck.allCases.enumerated() {
    for (number, sample) in check.samples.enumerated() {
      try Files.write([UInt8(choice)] + sample, to: "\(corpus)/sample-\(check)-\(number)")
    }
  }
}

var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
exit(runDriver(&count, &arguments) { test($0, count: $1) })
