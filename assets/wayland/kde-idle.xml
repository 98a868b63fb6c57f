<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of the idle protocol that came before ext-idle-notify. -->
<protocol name="kde_idle">
  <interface name="org_kde_kwin_idle" version="1">
    <request name="get_idle_timeout">
      <arg name="id" type="new_id" interface="org_kde_kwin_idle_timeout"/>
      <arg name="seat" type="object" interface="wl_seat"/>
      <arg name="milliseconds" type="uint"/>
    </request>
  </interface>
  <interface name="org_kde_kwin_idle_timeout" version="1">
    <request name="release" type="destructor"/>
    <event name="idle"/>
    <event name="resumed"/>
  </interface>
</protocol>
