import Dispatch
import Glibc
import XAlertSupport
import XAlertTestSupport

/// Programs that serve their alerts badly, or from a loop of their own. Each prints its outcome.
@MainActor
func runLoop(_ name: String) throws {
  let alerts = AlertPresenter.shared
  func say(_ line: String) { Output.standard.write(line + "\n") }
  func block(until path: String) { while !Files.exists(SystemText(path)) { usleep(10_000) } }
  func serve(until isDone: () -> Bool) {
    while !isDone() {
      if Pipe.isReady(AlertEventLoop.descriptor, within: -1) { AlertEventLoop.serve() }
    }
  }
  let gate = Environment.variable("GATE") ?? ""
  var isOver = false

  switch name {
  case "late":
    alerts.enqueue(Prompt.input("Name")) { (isOver, _) = (true, say($0.response ?? "\($0)")) }
    say("blocked")
    block(until: gate)
    serve { isOver }
  case "stall":
    var mustBlock = false
    let form = AlertForm("Name", editing: "") {
      FormField("Name", \.self)
      AlertAction("Block") { mustBlock = true }
    }
    alerts.enqueue(form) { (isOver, _) = (true, say($0.response ?? "\($0)")) }
    serve { mustBlock }
    say("blocked")
    block(until: gate)
    serve { isOver }
  case "handler":
    alerts.enqueue(Alert("First")) { _ in
      say("blocked")
      block(until: gate)
    }
    say(alerts.runModal(Prompt.input("Name")).response ?? "nothing")
  case "terminal":
    alerts.allowTerminal()
    let form = AlertForm("Who are you?", editing: "") {
      AlertRow {
        AlertText("Hello")
        FormField("Name", \.self)
      }
    }
    say("got " + (alerts.runModal(form).response ?? "nothing"))
  case "thread":
    let progress = AlertProgress("Copying")
    DispatchQueue(label: "worker").async { DispatchQueue.main.async { progress.finish() } }
    say("\(alerts.runModal(progress).response == .finished)")
  case "scope":
    do {
      try alerts.runWithProgress("Copying") { progress in
        await MainActor.run { progress.fraction = 0.5 }
        try await Task.sleep(for: .seconds(600))
      }
    } catch {
      say("\(error)")
    }
  default: throw TestFailure("there is no loop '\(name)'")
  }
}
