# Sourced by scripts. Makes ./home, a home folder for the file picker that is the same everywhere.
make_sample_home() {
  mkdir -p home/Desktop home/Documents home/Downloads home/Pictures/Holidays home/Pictures/Scans
  convert -size 1600x1200 gradient:'#8fb0dc-#dcb39a' home/Pictures/sunrise.jpg
  for name in harbour.jpg logo.png 'poster 9.png' 'poster 10.png'; do
    convert -size 640x480 gradient: "home/Pictures/$name"
  done
  touch -d '2028-02-29 09:41' home/Pictures/*
}
