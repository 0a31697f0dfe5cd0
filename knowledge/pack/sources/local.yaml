# The source of whatever a clinic adds or changes in the library tab.
- name: local
  title: 本院修订
  en: Revised by this clinic
  copy_used: null
