export const ROLE_CHOICES = [
  { value: "member", label: "Member" },
  { value: "admin", label: "Admin" },
];
