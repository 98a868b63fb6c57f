import AlertNotifications

Daemon.main()
