import XAlertSupport
import XAlertTestSupport

/// Queues alerts behind one that is showing, withdraws them all, and prints the milliseconds
/// that this took and the megabytes that it added.
@MainActor
func measureQueue(length: Int) throws {
  let presenter = AlertPresenter.shared
  let first = presenter.enqueue(Alert("Showing"))
  try waitUntil("the first was ready") { first.state == .ready }
  let (start, before) = (DispatchClock.main.now, try residentKilobytes(of: "self"))
  var ended = 0
  let handles = (0..<length).map { number in
    presenter.enqueue(Alert("Alert \(number)")) { _ in ended += 1 }
  }
  let added = try residentKilobytes(of: "self") - before
  for handle in handles { handle.dismiss() }
  DispatchClock.main.run { ended == length }
  print((DispatchClock.main.now - start).inSeconds * 1000, Double(added) / 1024)
}

func residentKilobytes(of process: String) throws -> Int {
  let lines = try Files.readText("/proc/\(process)/status", limit: 1 << 16).split(separator: "\n")
  guard
    let kilobytes = lines.first(where: { $0.hasPrefix("VmRSS") }).flatMap({
      Int($0.filter(\.isNumber))
    })
  else {
    throw TestFailure("process \(process) has ended")
  }
  return kilobytes
}
