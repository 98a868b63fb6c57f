import AlertCairo
import AlertSharing
import AlertSupport
import AlertX11
import XAlertKit

/// Says what it finds, and how to mend whatever would keep an alert from showing.
@MainActor
struct Doctor {
  let environment: Environment

  /// Exits 0 if all is well, 69 with no display, and 1 for any other problem.
  func examine() -> Exit {
    let access = AccessCheck(environment: environment)
    var findings: [Finding]
    var status: Int32?
    do {
      let display = try Program.connecting { () throws(AlertError) in
        try RemoteDisplay(name: environment["DISPLAY"])
      }
      let key =
        Files.isRegularFile(access.keyFile)
        ? "accepted, with \(access.keyFile)" : "accepted, with no key file"
      findings = [
        Finding("display", "\(environment["DISPLAY"] ?? "") is open"), Finding("authority", key),
      ]
      findings += describe(DisplayReport(of: display))
      try display.checkAlive()
    } catch {
      let unfit = Finding(
        "display", "the X server lacks the RENDER extension, 0.10 or later",
        remedy: "start it with '+extension RENDER'")
      findings = error == .noRendering ? [unfit] : access.failure
      if error.kind == .queueFull {
        findings = [Finding("display", "the X server is full", remedy: "close some programs")]
      }
      status = error.kind == .queueFull ? 1 : Exit(error).status
    }
    findings += [fonts, settings]
    return Exit(
      status: status ?? (findings.allSatisfy { $0.remedy == nil } ? 0 : 1),
      output: findings.map(\.text).joined())
  }

  private func describe(_ report: DisplayReport) -> [Finding] {
    let rendering = report.look.rendering
    let monitors = report.monitors.map {
      "\($0.name) \($0.frame.width)x\($0.frame.height)+\($0.frame.x)+\($0.frame.y)"
    }
    let source = report.hasSettingsDaemon ? "XSETTINGS" : "Xft.dpi or the default"
    return [
      Finding("monitors", monitors.joined(separator: ", ")),
      Finding(
        "mode",
        report.isXWayland
          ? "window, because this is XWayland or WAYLAND_DISPLAY is set"
          : "overlay, \(report.hasWindowManager ? "with a" : "with no") window manager"),
      Finding(
        "compositor",
        report.isComposited
          ? "running, so the backdrop is live" : "none, so the backdrop is a snapshot"),
      Finding(
        "scale",
        "\(JSON.number(rendering.scale).text), from \(source); the font is \(rendering.font.family ?? "sans-serif")"
      ),
      report.isLocked
        ? Finding(
          "lock", "the screen is locked",
          remedy: "unlock it; alerts wait until then, unless given --max-wait")
        : Finding("lock", "the screen is not locked"),
      grab(in: report), queue(report.tickets),
    ]
  }

  private func grab(in report: DisplayReport) -> Finding {
    guard report.isKeyboardTaken else { return Finding("grab", "the keyboard is free") }
    if report.isLocked { return Finding("grab", "the screen locker holds the keyboard") }
    if let top = report.tickets.first, top.notice.mode == .overlay, top.notice.state == .ready {
      return Finding("grab", "the alert of process \(top.pid) holds the keyboard")
    }
    return Finding(
      "grab", "another program holds the keyboard",
      remedy:
        "close any open menu, let go of any hotkey, or leave the virtual machine or remote desktop that has it"
    )
  }

  private func queue(_ tickets: [TicketRecord]) -> Finding {
    if let stuck = tickets.first(where: {
      $0.notice.mode == .overlay && $0.ticket.isOpen && isStopped($0.pid)
    }) {
      return Finding(
        "queue", "process \(stuck.pid) is stopped while its alert is open",
        remedy: "resume it with 'kill -CONT \(stuck.pid)', or end it")
    }
    let waiting = tickets.count { $0.notice.state == .waiting }
    return Finding("queue", "\(tickets.count - waiting) open, \(waiting) waiting")
  }

  private func isStopped(_ pid: Int) -> Bool {
    let status = (try? Files.readText("/proc/\(pid)/stat", limit: 4096)) ?? ""
    return status.split(separator: ")").last?.trimmed.lowercased().hasPrefix("t") ?? false
  }

  private var fonts: Finding {
    let count = FontLibrary.count
    guard count == 0 else { return Finding("fonts", "\(count) installed") }
    let configuration =
      environment["FONTCONFIG_FILE"].map { ", or mend FONTCONFIG_FILE=\($0)" } ?? ""
    return Finding(
      "fonts", "there are no fonts, so text shows as boxes",
      remedy: "install one, such as fonts-dejavu-core" + configuration)
  }

  private var settings: Finding {
    do {
      _ = try AlertSettings.forUser(environment)
      return Finding("settings", "the XALERT_* variables and the config file are valid")
    } catch {
      return Finding("settings", error.description, remedy: "correct or remove that setting")
    }
  }
}
