import XAlertAccess
import XAlertCairo
import XAlertKit
import XAlertSharing
import XAlertSupport
import XAlertWayland
import XAlertX11

/// Says what it finds, and how to mend whatever would keep an alert from showing.
@MainActor
struct Doctor {
  let environment: Environment
  let wanted: AlertSettings.DisplaySystem?

  /// Exits 0 if all is well, 69 with no display, and 1 for any other problem.
  func examine() -> Exit {
    var (findings, status) = examineDesktop()
    findings += [fonts, settings]
    return Exit(
      status: status ?? (findings.allSatisfy { $0.remedy == nil } ? 0 : 1),
      output: findings.map(\.text).joined())
  }

  private func examineDesktop() -> (findings: [Finding], status: Int32?) {
    let server = XServer(environment)
    let probe = DesktopProbe(environment, isXWayland: server.isXWayland)
    do {
      let choice = try DisplayChoice(wanted, environment: environment, probe: probe)
      guard choice.isWayland, let wayland = probe.wayland else {
        let (findings, status) = examine(server)
        return ([choice.finding] + findings, status)
      }
      let alerts = try RemoteDesktop(wayland: probe.transport, server: server).alerts
      alerts.refresh()
      return ([choice.finding] + describe(wayland) + [queue(alerts.tickets)], nil)
    } catch {
      let remedy =
        "set WAYLAND_DISPLAY and XDG_RUNTIME_DIR as in a terminal on that desktop and run as its user, or use X11"
      return ([Finding("display", error.cause, remedy: remedy)], Exit(error).status)
    }
  }

  private func examine(_ server: XServer) -> (findings: [Finding], status: Int32?) {
    let access = AccessCheck(environment: environment)
    do {
      let display = try server.display.get()
      let key =
        Files.isRegularFile(access.keyFile)
        ? "accepted, with \(access.keyFile)" : "accepted, with no key file"
      let findings =
        [Finding("display", "\(environment["DISPLAY"] ?? "") is open"), Finding("authority", key)]
        + describe(DisplayReport(of: display))
      try display.checkAlive()
      return (findings, nil)
    } catch {
      if error.kind == .queueFull {
        return ([Finding("display", "the X server is full", remedy: "close some programs")], 1)
      }
      let unfit = Finding(
        "display", "the X server lacks the RENDER extension, 0.10 or later",
        remedy: "start it with '+extension RENDER'")
      return (error == .noRendering ? [unfit] : access.failure, Exit(error).status)
    }
  }

  private func describe(_ display: WaylandDisplay) -> [Finding] {
    let outputs = display.monitors.map {
      "\(describe($0.name, $0.frame)) at scale \(JSON.number($0.scale).text)"
    }
    return [
      Finding("display", "\(environment["WAYLAND_DISPLAY"] ?? "wayland-0") is open"),
      outputs.isEmpty
        ? Finding("monitors", "there are none", remedy: "connect one, or switch it on")
        : Finding("monitors", outputs.joined(separator: ", ")),
      display.hasLayerShell
        ? Finding("mode", "overlay, because the compositor has the layer shell")
        : Finding(
          "mode",
          display.allowsOverlays
            ? "overlay, as a maximised window, because the compositor lacks the layer shell"
            : "window, because the compositor lacks the layer shell"),
      lock(
        of: display.server,
        sign: display.probeOverlay() == false ? "the screen is locked or switched off" : nil),
    ]
  }

  /// `sign` is what the display itself has to say against an alert being seen.
  private func lock(of server: DisplayServer?, sign: String?) -> Finding {
    let watch = SessionWatch(bus: .shared) { server }
    watch.start()
    DispatchClock.main.run { watch.state != .unknown }
    let wait = "alerts wait until then, unless given --max-wait"
    if watch.state == .behindShell {
      return Finding("lock", "the shell's overview hides all windows", remedy: "close it; " + wait)
    }
    guard let fact = watch.witness.map({ "the screen is locked, says \($0)" }) ?? sign else {
      // XWayland itself shows no sign of a lock.
      let isBlind = server?.isWayland == true && server?.xName != nil && !watch.hasService
      return Finding(
        "lock", isBlind ? "there is no way to tell under this XWayland" : "the screen is not locked"
      )
    }
    return Finding("lock", fact, remedy: "unlock it; " + wait)
  }

  private func describe(_ monitor: String, _ frame: PixelRect) -> String {
    "\(monitor) \(frame.width)x\(frame.height)+\(frame.x)+\(frame.y)"
  }

  private func describe(_ report: DisplayReport) -> [Finding] {
    let rendering = report.look.rendering
    let monitors = report.monitors.map(describe)
    let source = report.hasSettingsDaemon ? "XSETTINGS" : "Xft.dpi or the default"
    return [
      Finding("monitors", monitors.joined(separator: ", ")),
      Finding(
        "mode",
        report.prefersWindows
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
      lock(of: report.server, sign: report.isLocked ? "the screen is locked" : nil),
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
      $0.notice.mode == .overlay && $0.ticket.isOpen && RunningProcess(id: $0.pid).isStopped
    }) {
      return Finding(
        "queue", "process \(stuck.pid) is stopped while its alert is open",
        remedy: "resume it with 'kill -CONT \(stuck.pid)', or end it")
    }
    let waiting = tickets.count { $0.notice.state == .waiting }
    return Finding("queue", "\(tickets.count - waiting) open, \(waiting) waiting")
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

  /// Examines the session of the user whom `--user` names, as that user, or else the caller's.
  static func examine(as arguments: Arguments) throws(AlertError) -> Exit {
    let entry: SessionEntry?
    do {
      entry = try SessionEntry(arguments)
    } catch  where error.kind == .noDisplay {
      let finding = Finding(
        "session", error.description,
        remedy: "name a user who is logged in to a desktop on this machine")
      return Exit(status: Exit(error).status, output: finding.text)
    }
    let environment = entry?.environment ?? arguments.environment
    var exit = Doctor(environment: environment, wanted: try arguments.displaySystem()).examine()
    exit.bytes = (entry?.findings ?? []).flatMap(\.text.utf8) + exit.bytes
    return exit
  }
}

extension DisplayChoice {
  /// Which system was chosen, and why.
  fileprivate var finding: Finding {
    let reason =
      switch self {
      case .settingSaysX11: "display-system is x11"
      case .settingSaysWayland: "display-system is wayland"
      case .needsXWindow: "the alert belongs to an X window"
      case .noCompositorNamed: "WAYLAND_DISPLAY is not set"
      case .waylandUnfit(let error): "Wayland will not do: \(error.cause)"
      case .separateXServer: "DISPLAY names an X server that is not XWayland"
      case .waylandFits: "WAYLAND_DISPLAY names a compositor, and DISPLAY no separate X server"
      }
    return Finding("system", "\(isWayland ? "Wayland" : "X11"), because \(reason)")
  }
}

extension AlertError {
  /// Every error is worded as its cause, a semicolon and its fix.
  fileprivate var cause: String { String(description.prefix { $0 != ";" }) }
}
